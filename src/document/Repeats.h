#pragma once

#include "edit/Edit.h"
#include "history/StepTree.h"

#include <utility>

namespace brushback {

/// The edits that have been run since the user last chose another selection. They stay, to be repeated on the new
/// one, until another is noted.
class Repeats {
public:
    /// `step` is the one that it has made; inside a block it does not count.
    void note(Edit edit, StepId step);
    void noteNewSelection() { m_hasNewSelection = true; }

    // Of the outermost block. What is noted in between belongs to its step, or is forgotten with it.
    void beginBlock() { m_block = {m_edits.size(), m_first, m_hasNewSelection}; }
    void endBlock(StepId step);
    void cancelBlock();
    /// The steps from `first` on have been merged, or have cancelled out, which leaves the history at `present`.
    void noteMerge(StepId first, StepId present);

    /// Leaves out what is undone at `present`, or lies on another branch.
    std::vector<Edit> editsAt(const StepTree& tree, StepId present) const;

private:
    /// How things stood when the block began.
    struct Block {
        std::size_t count;
        std::size_t first;
        bool hasNewSelection;
    };

    void dropReplaced();

    std::vector<std::pair<Edit, StepId>> m_edits;
    /// The edits before this one have been replaced, but come back if the block is cancelled.
    std::size_t m_first = 0;
    bool m_hasNewSelection = false;
    std::optional<Block> m_block;
};

} // namespace brushback
