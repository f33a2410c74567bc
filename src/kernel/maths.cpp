#include "kernel/maths.hpp"

#include <algorithm>
#include <cmath>

// Everything here uses only operations whose results IEEE 754 fixes. The series run in double, so that the
// result is good to the last bit of a float.
namespace quarters {
namespace {

constexpr double pi = std::numbers::pi;

/// Both series are for |x| <= pi / 4.
double sine(double x) {
  const double square = x * x;
  return x * (1 + square * (-1. / 6 + square * (1. / 120 + square * (-1. / 5040 + square * (1. / 362880)))));
}

double cosine(double x) {
  const double square = x * x;
  const double tail = (-1. / 720) + (square * (1. / 40320 - square * (1. / 3628800)));
  return 1 + (square * (-1. / 2 + square * (1. / 24 + square * tail)));
}

/// For 0 <= x <= 1.
double arctangent(double x) {
  // Past tan(pi / 8) the series is slow, so measure from pi / 4 instead.
  const bool is_steep = x > std::numbers::sqrt2 - 1;
  const double near = is_steep ? (x - 1) / (x + 1) : x;
  double sum = 0;
  for (int power = 17; power > 0; power -= 2) {
    sum = 1. / power - near * near * sum;
  }
  return (is_steep ? pi / 4 : 0) + (near * sum);
}

}  // namespace

Radians wrap(Radians angle) {
  if (angle > Radians{0} && angle < full_turn) {
    return angle;
  }
  const auto wide = static_cast<double>(angle.value);
  const Radians wrapped{static_cast<float>(wide - (2 * pi * std::floor(wide / (2 * pi))))};
  return wrapped >= Radians{0} && wrapped < full_turn ? wrapped : Radians{0};
}

Radians turn_between(Radians from, Radians to) { return wrap(to - from + half_turn) - half_turn; }

Vec2 unit_vector(Radians angle) {
  const auto wide = static_cast<double>(wrap(angle).value);
  const double quarters = std::floor((wide / (pi / 2)) + 0.5);
  const double rest = wide - (quarters * (pi / 2));
  Vec2 unit{static_cast<float>(cosine(rest)), static_cast<float>(sine(rest))};
  for (int quarter = 0; quarter < static_cast<int>(quarters); ++quarter) {
    unit = perpendicular(unit);
  }
  return unit;
}

Radians angle_of(Vec2 vector) {
  const auto across = static_cast<double>(std::abs(vector.x));
  const auto down = static_cast<double>(std::abs(vector.y));
  if (across == 0 && down == 0) {
    return {};
  }
  double angle = arctangent(std::min(across, down) / std::max(across, down));
  angle = down > across ? (pi / 2) - angle : angle;
  angle = vector.x < 0 ? pi - angle : angle;
  return Radians{static_cast<float>(vector.y < 0 ? -angle : angle)};
}

/// The series of 2 atanh((m - 1) / (m + 1)), for a mantissa m in [0.5, 1). Taking the exponent off is exact.
double natural_log(double number) {
  int exponent = 0;
  const double mantissa = std::frexp(number, &exponent);
  const double ratio = (mantissa - 1) / (mantissa + 1);
  double sum = 0;
  for (int power = 25; power > 0; power -= 2) {
    sum = (1. / power) + (sum * ratio * ratio);
  }
  return (2 * ratio * sum) + (exponent * std::numbers::ln2);
}

}  // namespace quarters
