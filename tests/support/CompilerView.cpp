#include "support/CompilerView.h"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <iomanip>
#include <sstream>

namespace brushback {
namespace {

class FaceLine {
public:
    explicit FaceLine(const std::string& line)
    {
        std::istringstream stream{line};
        for (std::string word; stream >> std::quoted(word);) {
            m_words.push_back(word);
        }
    }

    CompiledFace read(const std::string& keyword, const Vec3& origin, Compiler compiler)
    {
        std::array<Vec3, 3> points{};
        if (keyword == "brushDef3") {
            const auto normal = nextVector();
            const double constant = nextNumber();
            m_face.plane = {glm::normalize(normal), (glm::dot(normal, origin) - constant) / glm::length(normal)};
        } else {
            points = {nextVector(), nextVector(), nextVector()};
            const auto pole = glm::cross(points[0] - points[1], points[2] - points[1]);
            m_face.plane.normal = glm::length(pole) < 1e-6 ? Vec3{std::nan("")} : pole / glm::length(pole);
            m_face.plane.distance = glm::dot(m_face.plane.normal, points[1]);
            m_face.anchor = points[1];
        }
        if (!keyword.empty()) {
            m_face.form = keyword == "brushDef" ? CompiledFace::Form::BrushDef : CompiledFace::Form::BrushDef3;
            readMatrix();
        }
        m_face.texture = nextWord();
        if (keyword.empty() && m_words.at(m_next) == "[") {
            readValve();
        } else if (keyword.empty()) {
            readStandard(compiler == Compiler::Q3map2 ? 0.0001 : 0);
        }
        for (; m_next < m_words.size() && !m_words[m_next].starts_with("//"); ++m_next) {
            m_face.trailer.push_back(m_words[m_next]);
        }
        m_face.hasMark = m_next < m_words.size() && m_words[m_next].starts_with("//TX");
        if (m_face.hasMark && compiler == Compiler::Qbsp) {
            takeMappingFrom(points, m_words[m_next] == "//TX2");
        }
        return m_face;
    }

private:
    const std::string& nextWord()
    {
        while (m_words.at(m_next).find_first_not_of("()[]") == std::string::npos) {
            ++m_next;
        }
        return m_words[m_next++];
    }
    double nextNumber()
    {
        double value = 0;
        std::istringstream{nextWord()} >> value;
        return value;
    }
    Vec3 nextVector() { return {nextNumber(), nextNumber(), nextNumber()}; }

    void readScales()
    {
        for (auto& axis : m_face.axes) {
            const double scale = nextNumber();
            axis /= scale == 0 ? 1 : scale;
        }
    }

    void readMatrix()
    {
        const auto normal =
            glm::mix(m_face.plane.normal, Vec3{0}, glm::lessThan(glm::abs(m_face.plane.normal), Vec3{1e-6}));
        const double azimuth = std::atan2(normal.y, normal.x);
        const double elevation = std::atan2(normal.z, std::hypot(normal.x, normal.y));
        const Vec3 s{-std::sin(azimuth), std::cos(azimuth), 0};
        const Vec3 t{std::sin(elevation) * std::cos(azimuth), std::sin(elevation) * std::sin(azimuth),
                     -std::cos(elevation)};
        for (int index = 0; index < 2; ++index) {
            const auto row = nextVector() * 128.0;
            m_face.axes[index] = s * row.x + t * row.y;
            m_face.offset[index] = row.z;
        }
    }

    void readValve()
    {
        m_face.form = CompiledFace::Form::Valve;
        for (int index = 0; index < 2; ++index) {
            m_face.axes[index] = nextVector();
            m_face.offset[index] = nextNumber();
        }
        nextNumber();
        readScales();
    }

    void readStandard(double margin)
    {
        double best = 0;
        m_face.along = 2;
        for (const int axis : {2, 0, 1}) {
            if (const double size = std::abs(m_face.plane.normal[axis]); size > best + margin) {
                best = size;
                m_face.along = axis;
            }
        }
        const auto first = unitVector(m_face.along == 0 ? 1 : 0);
        const auto second = unitVector(m_face.along == 2 ? 1 : 2);
        m_face.offset = {nextNumber(), nextNumber()};
        const double angle = glm::radians(nextNumber());
        m_face.axes = {first * std::cos(angle) + second * std::sin(angle),
                       first * std::sin(angle) - second * std::cos(angle)};
        readScales();
    }

    void takeMappingFrom(const std::array<Vec3, 3>& points, bool isSecondKind)
    {
        const auto a = (points[isSecondKind ? 1 : 2] - points[0]) / 128.0;
        const auto b = (points[isSecondKind ? 2 : 1] - points[0]) / 128.0;
        const double determinant = glm::dot(a, a) * glm::dot(b, b) - glm::dot(a, b) * glm::dot(a, b);
        m_face.axes = {(a * glm::dot(b, b) - b * glm::dot(a, b)) / determinant,
                       (a * glm::dot(a, b) - b * glm::dot(a, a)) / determinant};
        m_face.offset = {-glm::dot(m_face.axes[0], points[0]), -glm::dot(m_face.axes[1], points[0])};
        m_face.along = -1;
    }

    std::vector<std::string> m_words;
    std::size_t m_next = 0;
    CompiledFace m_face;
};

} // namespace

CompiledMap compiledMap(const std::string& text, Compiler compiler)
{
    CompiledMap map;
    int depth = 0;
    std::string keyword;
    Vec3 origin{0};
    std::istringstream lines{text};
    for (std::string line; std::getline(lines >> std::ws, line);) {
        if (line.starts_with('{') && ++depth == 2) {
            keyword.clear();
            map.brushes.emplace_back();
        } else if (line.starts_with('}') && --depth == 0) {
            origin = Vec3{0};
        } else if (line.starts_with("brushDef") || line.starts_with("patchDef")) {
            std::istringstream{line} >> keyword;
            if (keyword.starts_with("patch")) {
                map.brushes.pop_back();
                map.patches.push_back(keyword);
            }
        } else if (line.starts_with('"') && depth == 1) {
            map.keyLines.push_back(line);
            if (const std::string start = R"("origin" ")"; line.starts_with(start)) {
                std::istringstream{line.substr(start.size())} >> origin.x >> origin.y >> origin.z;
            }
        } else if (line.starts_with('(') && !keyword.starts_with("patch")) {
            map.brushes.back().push_back(FaceLine{line}.read(keyword, origin, compiler));
        }
    }
    return map;
}

std::vector<Vec3> cornersOn(const CompiledFace& face, const CompiledBrush& brush)
{
    std::vector<Vec3> corners;
    const auto& a = face.plane;
    for (std::size_t second = 0; second < brush.size(); ++second) {
        for (std::size_t third = 0; third < second; ++third) {
            const auto& b = brush[second].plane;
            const auto& c = brush[third].plane;
            const double volume = glm::dot(a.normal, glm::cross(b.normal, c.normal));
            const auto point =
                (a.distance * glm::cross(b.normal, c.normal) + b.distance * glm::cross(c.normal, a.normal) +
                 c.distance * glm::cross(a.normal, b.normal)) /
                volume;
            if (std::abs(volume) > 1e-4 &&
                std::ranges::none_of(brush, [&](const auto& each) { return each.plane.distanceTo(point) > 1e-3; })) {
                corners.push_back(point);
            }
        }
    }
    return corners;
}

} // namespace brushback
