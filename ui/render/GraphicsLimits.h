#pragma once

class QOpenGLExtraFunctions;

namespace brushback {

/// How large the graphics card lets a texture be. The defaults are the least that OpenGL 3.3 promises.
struct GraphicsLimits {
    int textureSide = 1024;
    int arrayLayers = 256;

    static GraphicsLimits of(QOpenGLExtraFunctions& gl);
};

} // namespace brushback
