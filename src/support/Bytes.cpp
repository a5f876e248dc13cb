#include "support/Bytes.h"

#include "support/Failure.h"

#include <bit>

namespace brushback {

static_assert(std::endian::native == std::endian::little, "fixed() writes values as they lie in memory");

void ByteReader::failDamaged()
{
    throw Damaged{"it is damaged"};
}

} // namespace brushback
