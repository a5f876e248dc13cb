#include "render/LevelRenderer.h"

#include "app/Colours.h"
#include "app/Comparison.h"
#include "app/Workspace.h"

#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <numeric>

namespace brushback {
namespace {

QOpenGLExtraFunctions& currentFunctions()
{
    return *QOpenGLContext::currentContext()->extraFunctions();
}

std::vector<Batch*> seenBy(const Camera& camera, const std::vector<std::unique_ptr<Batch>>& batches)
{
    std::vector<Batch*> seen;
    const auto frustum = camera.frustum();
    for (const auto& batch : batches) {
        if (frustum.sees(batch->bounds)) {
            seen.push_back(batch.get());
        }
    }
    return seen;
}

std::unique_ptr<QOpenGLShaderProgram> loadProgram(const QString& fragmentShader)
{
    auto program = std::make_unique<QOpenGLShaderProgram>();
    program->addCacheableShaderFromSourceFile(QOpenGLShader::Vertex, ":/shaders/level.vert");
    program->addCacheableShaderFromSourceFile(QOpenGLShader::Fragment, fragmentShader);
    program->link();
    program->bind();
    program->setUniformValue("materials", 1);
    std::array<GLint, Materials::arrayCount> units{};
    std::iota(units.begin(), units.end(), 2);
    program->setUniformValueArray("images", units.data(), units.size());
    return program;
}

} // namespace

void LevelRenderer::update(Workspace& workspace, const NodeIds& highlighted)
{
    m_buffers.update(workspace.level(), highlighted, workspace.comparison().changes());
    auto& gl = currentFunctions();
    if (!m_limits) {
        m_limits = GraphicsLimits::of(gl);
    }
    m_buffers.materials().upload(gl, workspace.textures(), *m_limits);
    m_buffers.states().upload(gl, *m_limits);
}

void LevelRenderer::setLimits(const GraphicsLimits& limits)
{
    m_limits = limits;
    forgetLevel();
}

void LevelRenderer::draw(const Camera& camera, double gridSize, double highlightStrength)
{
    auto& gl = currentFunctions();
    if (!m_faceProgram) {
        m_faceProgram = loadProgram(":/shaders/face.frag");
        m_plainProgram = loadProgram(":/shaders/plain.frag");
    }
    // Relative to the eye, floats stay exact far from the origin.
    const glm::vec3 eye{camera.position};
    const glm::mat4 matrix{glm::translate(camera.viewProjection(), Vec3{eye})};
    const auto tileShifts = m_buffers.materials().tileShifts();
    for (auto* program : {m_faceProgram.get(), m_plainProgram.get()}) {
        program->bind();
        gl.glUniformMatrix4fv(program->uniformLocation("viewProjection"), 1, GL_FALSE, glm::value_ptr(matrix));
        program->setUniformValue("eye", eye.x, eye.y, eye.z);
        program->setUniformValueArray("tileShifts", tileShifts.data(), tileShifts.size());
        program->setUniformValue("gridSize", static_cast<float>(gridSize));
        program->setUniformValue("selectionColour", colours::selection);
        program->setUniformValue("highlightColour", colours::highlight);
        program->setUniformValue("addedColour", colours::added);
        program->setUniformValue("changedColour", colours::changed);

        program->setUniformValue("hasOpenGroup", m_buffers.hasOpenGroup() ? 1 : 0);
        program->setUniformValue("isComparing", m_buffers.isComparing() ? 1 : 0);
        program->setUniformValue("highlightStrength", static_cast<float>(highlightStrength));
    }
    m_buffers.states().bind(gl);
    m_buffers.materials().bind(gl);
    for (GLuint attribute = 0; attribute < 5; ++attribute) {
        gl.glEnableVertexAttribArray(attribute);
    }

    auto seen = seenBy(camera, m_buffers.batches());
    const auto ghosts = seenBy(camera, m_buffers.ghosts());
    const auto faceMarks = seenBy(camera, m_buffers.faceMarks());
    // Nearest first, so that the depth test spares most shading.
    std::ranges::sort(seen, {},
                      [&](const Batch* batch) { return glm::distance(batch->bounds.centre(), camera.position); });
    auto marked = seen;
    std::erase_if(marked, [](const Batch* batch) { return !batch->hasMarkedMember; });

    m_drawCallCount = 0;
    gl.glEnable(GL_CULL_FACE);
    gl.glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    if (camera.isFlat()) {
        gl.glEnable(GL_BLEND);
        drawPass(Pass::FlatEdges, {Primitives::Edges}, seen);
        drawPass(Pass::MarkedFill, {Primitives::SolidFaces, Primitives::ClearFaces}, marked);
    } else {
        gl.glDepthMask(GL_TRUE);
        gl.glClear(GL_DEPTH_BUFFER_BIT);
        gl.glEnable(GL_DEPTH_TEST);
        gl.glDepthFunc(GL_LEQUAL);
        gl.glEnable(GL_POLYGON_OFFSET_FILL);
        gl.glPolygonOffset(1, 2);
        drawPass(Pass::Faces, {Primitives::SolidFaces}, seen);
        gl.glEnable(GL_BLEND);
        gl.glDepthMask(GL_FALSE);
        drawPass(Pass::Faces, {Primitives::ClearFaces}, seen);
        gl.glPolygonOffset(0, -2);
        drawGhosts(Pass::GhostFill, colours::selection, 0.25F, faceMarks);
        drawPass(Pass::Edges, {Primitives::Edges}, seen);
        gl.glDisable(GL_POLYGON_OFFSET_FILL);
        gl.glDisable(GL_DEPTH_TEST);
    }
    drawGhosts(Pass::GhostFill, colours::removed, 0.3F, ghosts);
    drawGhosts(Pass::GhostEdges, colours::removed, 1, ghosts);
    drawGhosts(Pass::GhostEdges, colours::selection, 1, faceMarks);
    drawPass(Pass::MarkedEdges, {Primitives::Edges}, marked);
    gl.glDisable(GL_CULL_FACE);
    gl.glBindBuffer(GL_ARRAY_BUFFER, 0);
}

void LevelRenderer::releaseGraphics()
{
    if (m_faceProgram && QOpenGLContext::currentContext() != nullptr) {
        m_buffers.clear();
        m_buffers.states().releaseGraphics(currentFunctions());
        m_buffers.materials().releaseGraphics(currentFunctions());
        m_faceProgram.reset();
        m_plainProgram.reset();
    }
}

void LevelRenderer::drawGhosts(Pass pass, const QColor& colour, float opacity, const std::vector<Batch*>& batches)
{
    m_plainProgram->bind();
    m_plainProgram->setUniformValue("ghostColour", colour.redF(), colour.greenF(), colour.blueF(), opacity);
    if (pass == Pass::GhostFill) {
        drawPass(pass, {Primitives::SolidFaces, Primitives::ClearFaces}, batches);
    } else {
        drawPass(pass, {Primitives::Edges}, batches);
    }
}

void LevelRenderer::drawPass(Pass pass, std::initializer_list<Primitives> kinds, const std::vector<Batch*>& batches)
{
    auto& program = pass == Pass::Faces ? *m_faceProgram : *m_plainProgram;
    program.bind();
    program.setUniformValue("pass", static_cast<int>(pass));
    for (auto* batch : batches) {
        for (const auto kind : kinds) {
            m_drawCallCount += batch->draw(currentFunctions(), kind) ? 1 : 0;
        }
    }
}

} // namespace brushback
