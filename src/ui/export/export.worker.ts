import { messageOf } from '../../model/refusal';
import { make, type Order } from './makers';

onmessage = ({ data }: MessageEvent<Order>) =>
  void make(data).then(postMessage, (error: unknown) => postMessage(messageOf(error)));
