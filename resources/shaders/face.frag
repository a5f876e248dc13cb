#version 330 core

uniform vec3 eye;
uniform float gridSize;

in vec4 tint;
in vec3 world;
flat in vec3 facing;

out vec4 fragment;

void main()
{
    // The grid, projected along the face's main axis. It fades out where its lines would crowd.
    vec3 size = abs(facing);
    vec2 cells = (size.z >= size.x && size.z >= size.y ? world.xy : size.x >= size.y ? world.yz : world.xz) / gridSize;
    vec2 cellsPerPixel = fwidth(cells) + 1e-6;
    vec2 line = 1.0 - min(abs(fract(cells + 0.5) - 0.5) / cellsPerPixel, 1.0);
    line *= 1.0 - smoothstep(0.06, 0.25, cellsPerPixel);

    float haze = 0.45 * (1.0 - exp(-distance(world, eye) / 2500.0));
    fragment = vec4(mix(tint.rgb * (1.0 - 0.13 * max(line.x, line.y)), vec3(0.13, 0.15, 0.19), haze), tint.a);
}
