#include "history/Page.h"

#include "support/Platform.h"

namespace brushback {

void PagePointer::destroy(Page* page)
{
    if (page->isLeaf) {
        delete static_cast<Leaf*>(page);
    } else {
        delete static_cast<Branch*>(page);
    }
}

const Branch::Children& Branch::prefetched(const Children& pages)
{
    for (const auto& page : pages) {
        prefetch(page.get());
    }
    return pages; // NOLINT(bugprone-return-const-ref-from-parameter): callers use it within one expression
}

} // namespace brushback
