export type GL = WebGL2RenderingContext;
