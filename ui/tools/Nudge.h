#pragma once

#include "tools/EditGesture.h"

#include <QKeyCombination>

namespace brushback {

struct Camera;

/// An arrow or page key, from its press to its release. It moves the selection or its handles by grid steps, as seen
/// in the pane; with Ctrl it moves a duplicate, and with Alt it turns. On faces it shifts or turns the texture.
class Nudge : public EditGesture {
public:
    struct Plan {
        std::string_view name;
        std::string_view aspect;
        bool duplicates = false;
        /// For so many presses together.
        std::function<Edit(double count)> edit;
    };

    static bool isNudgeKey(int key);
    static std::unique_ptr<Nudge> begin(Workspace& workspace, const Camera& camera, QKeyCombination keys);

    Nudge(Workspace& workspace, const Plan& plan);
    void repeat();

private:
    std::function<Edit(double)> m_edit;
    int m_count = 0;
};

} // namespace brushback
