#version 330 core

uniform vec3 eye;
uniform float gridSize;
uniform bool isComparing;
// Materials::arrayCount.
uniform sampler2DArray images[5];

in vec4 tint;
in vec3 world;
in vec2 texel;
flat in vec3 facing;
// The share of the image that a texel takes each way, then the image's array and its layer.
flat in vec4 picture;
// Where in the layer the image starts, and how much of its side it takes.
flat in vec3 tile;
// The surface's colour is multiplied by the alpha, and the rest is added.
flat in vec4 wash;
out vec4 fragment;

vec4 surface()
{
    // The array holds the image stretched to a square, so only the middle of each true texel is right.
    vec3 place = vec3(tile.xy + tile.z * fract((floor(texel) + 0.5) * picture.xy), picture.w);
    vec2 stride = picture.xy * (tile.z * 0.6);
    vec2 across = dFdx(texel) * stride;
    vec2 down = dFdy(texel) * stride;
    int array = int(picture.z);
    if (array == 0) return textureGrad(images[0], place, across, down);
    if (array == 1) return textureGrad(images[1], place, across, down);
    if (array == 2) return textureGrad(images[2], place, across, down);
    if (array == 3) return textureGrad(images[3], place, across, down);
    if (array == 4) return textureGrad(images[4], place, across, down);
    // What is missing gets checks, which still show how it is aligned.
    vec2 square = floor(texel / 32.0);
    return vec4(tint.rgb * (array == -2 ? 1.0 - 0.09 * mod(square.x + square.y, 2.0) : 1.0), 1);
}

void main()
{
    // The grid, projected along the face's main axis. It fades out where its lines would crowd.
    vec3 size = abs(facing);
    vec2 cells = (size.z >= size.x && size.z >= size.y ? world.xy : size.x >= size.y ? world.yz : world.xz) / gridSize;
    vec2 cellsPerPixel = fwidth(cells) + 1e-6;
    vec2 line = 1.0 - min(abs(fract(cells + 0.5) - 0.5) / cellsPerPixel, 1.0);
    line *= 1.0 - smoothstep(0.06, 0.25, cellsPerPixel);

    vec4 sampled = surface();
    if (sampled.a < 0.5) {
        discard;
    }
    vec3 colour = sampled.rgb / sampled.a;
    // The games' textures are made for lights that double them.
    colour = picture.z >= 0.0 ? pow(colour, vec3(0.8)) : colour;
    colour = (isComparing ? vec3(dot(colour, vec3(0.24))) : colour) * wash.a + wash.rgb;
    colour = mix(colour, vec3(dot(colour, vec3(1)) < 0.7 ? 0.8 : 0.0), 0.12 * max(line.x, line.y));
    float haze = 0.45 * (1.0 - exp(-distance(world, eye) / 2500.0));
    fragment = vec4(mix(colour, vec3(0.13, 0.15, 0.19), haze), tint.a);
}
