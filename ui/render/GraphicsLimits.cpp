#include "render/GraphicsLimits.h"

#include <QOpenGLExtraFunctions>

namespace brushback {

GraphicsLimits GraphicsLimits::of(QOpenGLExtraFunctions& gl)
{
    GraphicsLimits limits;
    gl.glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limits.textureSide);
    gl.glGetIntegerv(GL_MAX_ARRAY_TEXTURE_LAYERS, &limits.arrayLayers);
    return limits;
}

} // namespace brushback
