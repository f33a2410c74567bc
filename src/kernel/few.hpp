// A short list stored in place, for what is made too often to allocate.
#pragma once

#include <array>
#include <cstddef>

namespace quarters {

template <class T, std::size_t Capacity>
class Few {
 public:
  /// There must be room.
  constexpr void push_back(const T& item) { items_[size_++] = item; }

  [[nodiscard]] constexpr const T* begin() const { return items_.data(); }
  [[nodiscard]] constexpr const T* end() const { return items_.data() + size_; }
  [[nodiscard]] constexpr const T& operator[](std::size_t at) const { return items_[at]; }
  [[nodiscard]] constexpr std::size_t size() const { return size_; }
  [[nodiscard]] constexpr int count() const { return static_cast<int>(size_); }
  [[nodiscard]] constexpr bool empty() const { return size_ == 0; }

  [[nodiscard]] constexpr bool has(const T& item) const {
    for (std::size_t at = 0; at < size_; ++at) {
      if (items_[at] == item) {
        return true;
      }
    }
    return false;
  }

  constexpr bool operator==(const Few&) const = default;

 private:
  std::array<T, Capacity> items_{};
  std::size_t size_ = 0;
};

}  // namespace quarters
