import { createProgramInfo, setUniforms } from 'twgl.js';
import { clamp, type Size } from './lens';
import { type Scatter, VERTEX_SIZE } from './scatter';

const VERTEX_SHADER = `#version 300 es
layout(location = 0) in vec3 pixel;
layout(location = 1) in vec4 color;
uniform vec2 plotSize;
uniform float diameter;
uniform float opacity;
flat out vec4 ink;
flat out float width;
void main() {
  // In a cloud, nearer points are larger and stronger. Elsewhere every depth is 0.
  float nearness = clamp(pixel.z / min(plotSize.x, plotSize.y) * 2.5, -1.0, 1.0);
  gl_Position = vec4((pixel.xy / plotSize * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
  width = diameter * (1.0 + 0.3 * nearness);
  gl_PointSize = width;
  ink = vec4(color.rgb, 1.0) * min(0.85, color.a * opacity) * (1.0 + 0.5 * min(nearness, 0.3));
}`;

const FRAGMENT_SHADER = `#version 300 es
precision mediump float;
flat in vec4 ink;
flat in float width;
out vec4 fragment;
void main() {
  fragment = ink * clamp((0.5 - length(gl_PointCoord - 0.5)) * width + 0.5, 0.0, 1.0);
}`;

export type DrawPoints = (scatter: Scatter, size: Size) => void;

/** Must be called again once a lost context is restored. */
export function pointsPass(gl: WebGL2RenderingContext): DrawPoints {
  const program = createProgramInfo(gl, [VERTEX_SHADER, FRAGMENT_SHADER]);
  const stride = VERTEX_SIZE * Float32Array.BYTES_PER_ELEMENT;
  gl.useProgram(program.program);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 3, gl.FLOAT, false, stride, 0);
  gl.enableVertexAttribArray(1);
  gl.vertexAttribPointer(1, 4, gl.UNSIGNED_BYTE, true, stride, stride - 4);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);

  return ({ vertices, count, inView, complete }, { width, height }) => {
    const room = Math.sqrt((width * height) / Math.max(1, inView));
    const diameter = clamp(1.5 + room / 4, complete ? 2.2 : 3, 7);
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.clear(gl.COLOR_BUFFER_BIT);
    setUniforms(program, {
      plotSize: [width, height],
      diameter: (diameter * gl.drawingBufferWidth) / width,
      opacity: clamp(0.76 + room / 15, 0, 1.7) + (complete ? 0 : 0.4),
    });
    gl.bufferData(gl.ARRAY_BUFFER, vertices.subarray(0, count * VERTEX_SIZE), gl.STREAM_DRAW);
    gl.drawArrays(gl.POINTS, 0, count);
  };
}
