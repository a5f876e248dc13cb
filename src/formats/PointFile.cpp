#include "formats/PointFile.h"

#include "formats/MapLexer.h"
#include "support/Numbers.h"
#include "support/Text.h"

namespace brushback {

std::vector<Vec3> readPointFile(std::string_view text)
{
    constexpr std::size_t mostPoints = 1'000'000;
    std::vector<Vec3> points;
    text = withoutEndMarks(text);
    for (const auto line : splitAt(text, "\r\n")) {
        if (line.find_first_not_of(" \t") == std::string_view::npos) {
            continue;
        }
        const auto numbers = parseNumbers(line);
        const auto point = numbers.size() == 3 ? Vec3{numbers[0], numbers[1], numbers[2]} : Vec3{2 * worldLimit};
        if (!worldBounds.contains({point, point})) {
            throw SyntaxFailure{lineAt(text, line.data() - text.data()), "expected a point in the world"};
        }
        if (points.empty() || glm::distance(points.back(), point) > 1e-3) {
            points.push_back(point);
        }
    }
    if (points.size() < 2 || points.size() > mostPoints) {
        throw Failure{"a point file holds from 2 to {} points", mostPoints};
    }
    return points;
}

} // namespace brushback
