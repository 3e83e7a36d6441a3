import { serve } from '../../player/serve';
import type { Progress } from '../../playtest/solver';
import { TASKS, type Task } from './tasks';

serve<Task, unknown, Progress>((project, { name, input }, line) => TASKS[name](project, input as never, line));
