#version 330 core

// NodeFlag, in NodeStates.h.
const uint Shown = 1u, Selected = 2u, Highlighted = 4u, InEntity = 8u, IsEntity = 16u, Locked = 32u;
const uint Added = 64u, Changed = 128u, InOpenGroup = 256u;
// LevelRenderer::Pass.
const int Faces = 0, Edges = 1, FlatEdges = 2, MarkedFill = 3, MarkedEdges = 4, GhostFill = 5, GhostEdges = 6;

layout(location = 0) in vec3 position;
layout(location = 1) in int node;
layout(location = 2) in vec4 normal;
layout(location = 3) in vec2 imagePoint;
layout(location = 4) in int material;

uniform usampler2DArray states;
uniform usampler2DArray materials;
// Materials::arrayCount.
uniform int tileShifts[5];
uniform mat4 viewProjection;
uniform vec3 eye;
uniform int pass;
uniform vec4 selectionColour;
uniform vec4 highlightColour;
uniform float highlightStrength;
uniform bool hasOpenGroup;
uniform bool isComparing;
uniform vec4 addedColour;
uniform vec4 changedColour;
uniform vec4 ghostColour;

out vec4 tint;
out vec3 world;
out vec2 texel;
flat out vec3 facing;
flat out vec4 picture;
flat out vec3 tile;
flat out vec4 wash;

// ShaderTable::side is 2 to the 10th.
uvec4 entryOf(usampler2DArray table, int number)
{
    return texelFetch(table, ivec3(number & 1023, (number >> 10) & 1023, number >> 20), 0);
}

void main()
{
    uvec4 state = entryOf(states, node);
    uint flags = state.w | (hasOpenGroup && (state.w & InOpenGroup) == 0u ? Locked : 0u);
    world = position + uintBitsToFloat(state.xyz);
    facing = normal.xyz;
    gl_Position = viewProjection * vec4(world - eye, 1);

    if (pass >= GhostFill) {
        tint = ghostColour;
        return;
    }
    vec4 colour = uintBitsToFloat(entryOf(materials, 2 * material));

    bool isSelected = (flags & Selected) != 0u;
    float glow = (flags & Highlighted) != 0u ? highlightStrength : 0.0;
    vec3 mark = mix(selectionColour.rgb, highlightColour.rgb, isSelected ? glow : 1.0);
    float markStrength = isSelected ? 1.0 : glow;
    // A comparison keeps its colours to itself: the rest of the level is grey, and the selection has white edges.
    vec3 surface = isComparing ? vec3(dot(colour.rgb, vec3(0.24))) : colour.rgb;
    if (isComparing) {
        bool differs = (flags & (Added | Changed)) != 0u;
        bool isWhite = !differs || (isSelected && pass == MarkedEdges);
        mark = isWhite ? vec3(1) : (flags & Added) != 0u ? addedColour.rgb : changedColour.rgb;
        markStrength = differs ? 1.6 : isSelected && pass == MarkedEdges ? 1.0 : 0.0;
    }
    if ((flags & Shown) == 0u || (pass >= MarkedFill && markStrength == 0.0)) {
        gl_Position = vec4(2, 2, 2, 1);
    }

    if (pass == Faces) {
        // Lit by the axes, so that walls, floors and ceilings differ wherever the camera stands.
        vec3 weights = normal.xyz * normal.xyz;
        float light = weights.x * 0.84 + weights.y * 0.72 + weights.z * (normal.z > 0.0 ? 1.0 : 0.6);
        // Materials::Row: the image's size, its array, and its number there.
        vec4 row = uintBitsToFloat(entryOf(materials, 2 * material + 1));
        int image = int(row.w);
        // Shifts, since a software renderer divides whole numbers slowly.
        int shift = tileShifts[max(int(row.z), 0)];
        tile = vec3(ivec2(image, image >> shift) & ((1 << shift) - 1), 1) / float(1 << shift);
        picture = vec4(1.0 / row.xy, row.z, image >> (2 * shift));
        texel = imagePoint * (normal.w > 0.5 ? row.xy : vec2(1));
        tint = colour;
        wash = (flags & Locked) != 0u ? vec4(vec3(0.28, 0.32, 0.4) * 0.7, 0.3) : vec4(0, 0, 0, 1);
        // An image must stay readable under the selection's colour.
        wash = mix(wash, vec4(mark, 0), markStrength * (picture.z >= 0.0 && !isComparing ? 0.3 : 0.55)) * light;
        // Of two faces that coincide, the marked one shows.
        gl_Position.z -= markStrength * 2e-6 * gl_Position.w;
    } else if (pass == Edges) {
        tint = colour.a < 1.0 ? vec4(surface, 0.7) : vec4(0.04, 0.05, 0.07, 0.6);
    } else if (pass == FlatEdges) {
        vec3 line = (flags & IsEntity) != 0u ? colour.rgb : (flags & InEntity) != 0u ? vec3(0.42, 0.72, 0.95) : vec3(0.66, 0.69, 0.75);
        tint = isComparing ? vec4(vec3(0.6), 0.25) : vec4(line, (flags & Locked) != 0u ? 0.2 : 0.6);
    } else {
        tint = vec4(mark, markStrength * (pass == MarkedFill ? 0.14 : 0.9));
    }
}
