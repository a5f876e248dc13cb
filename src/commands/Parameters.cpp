#include "commands/Parameters.h"

namespace brushback::parameters {

Parameter<std::string> word(std::string help)
{
    return {std::move(help), &Arguments::word};
}

Parameter<std::string> text(const std::string& help)
{
    return {help + "...", &Arguments::rest, {1, WordCount::any}};
}

Parameter<double> real(std::string help)
{
    return {std::move(help), &Arguments::number};
}

Parameter<std::uint32_t> whole(std::string help)
{
    return {std::move(help), &Arguments::wholeNumber};
}

Parameter<Vec2> pair(std::string help)
{
    return {std::move(help), [](Arguments& arguments) { return Vec2{arguments.number(), arguments.number()}; }, {2, 2}};
}

Parameter<Vec3> point(std::string help)
{
    return {std::move(help), &Arguments::vector, {3, 3}};
}

Parameter<PlanePoints> plane()
{
    const auto read = [](Arguments& arguments) {
        return PlanePoints{arguments.vector(), arguments.vector(), arguments.vector()};
    };
    return {"X Y Z X Y Z X Y Z", read, {9, 9}};
}

Parameter<Box> corners()
{
    const auto read = [](Arguments& arguments) {
        Box bounds;
        bounds.add(arguments.vector());
        bounds.add(arguments.vector());
        return bounds;
    };
    return {"X1 Y1 Z1 X2 Y2 Z2", read, {6, 6}};
}

Parameter<NodeId> node()
{
    return {"ID", [](Arguments& arguments) { return NodeId{arguments.wholeNumber()}; }};
}

Parameter<std::uint32_t> faceNumber()
{
    return {"FACE", [](Arguments& arguments) { return arguments.wholeNumber() - 1; }};
}

Parameter<FaceId> face()
{
    return {"ID FACE",
            [](Arguments& arguments) { return FaceId{node().read(arguments), faceNumber().read(arguments)}; },
            {2, 2}};
}

Parameter<Path> file()
{
    return {"FILE", &Arguments::path};
}

Parameter<int> axis()
{
    return choice<int>({{"x", 0}, {"y", 1}, {"z", 2}});
}

Parameter<bool> onOrOff()
{
    return choice<bool>({{"on", true}, {"off", false}});
}

} // namespace brushback::parameters
