// Sucrase keeps the types of its parser in another folder than the code.
declare module 'sucrase/dist/parser/index.js' {
  export { parse } from 'sucrase/dist/types/parser/index';
}
declare module 'sucrase/dist/parser/tokenizer/types.js' {
  export { formatTokenType } from 'sucrase/dist/types/parser/tokenizer/types';
}
