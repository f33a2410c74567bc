// The files and ids that minesweeper players exchange. Each reader throws an `Error` that says what is wrong.
#pragma once

#include <string>
#include <string_view>

#include "engines/minefield/board.hpp"

namespace quarters::minefield {

/// Whether the text is a shape, such as `30x16n99`, and no more.
bool is_shape(std::string_view text);
Shape read_shape(std::string_view text);
std::string to_text(Shape shape);

/// A Tatham id, an MBF file, a text board or a RAWVF file, told apart by content.
Board read_board(std::string_view bytes);

/// A `WxHxN` line, then rows of digits, `H` and `F`. A flag may be wrong, so it is read as a covered cell.
Position read_position(std::string_view bytes);

Board read_tatham_id(std::string_view id);
/// Masked, so that it gives nothing away at a glance.
std::string to_tatham_id(const Board& board);
std::string to_mbf(const Layout& layout);

/// Takes a whole number off the front of the text. One too large for any board comes back as merely very large.
std::optional<int> take_number(std::string_view& text);
/// Takes `WxH` off the front of the text. Throws an `Error` if it is there, but no board may be that size.
std::optional<Size> take_size(std::string_view& text);

}  // namespace quarters::minefield
