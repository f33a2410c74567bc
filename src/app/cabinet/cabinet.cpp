#include "app/cabinet/cabinet.hpp"

#include "app/build_facts.hpp"

#define QUARTERS_DECLARE_CABINET(id)            \
  namespace quarters::id {                      \
  std::unique_ptr<app::Cabinet> make_cabinet(); \
  }
#define QUARTERS_ADD_CABINET(id) all.push_back(id::make_cabinet());

QUARTERS_EACH_GAME(QUARTERS_DECLARE_CABINET)

namespace quarters::app {

std::vector<std::unique_ptr<Cabinet>> make_cabinets() {
  std::vector<std::unique_ptr<Cabinet>> all;
  QUARTERS_EACH_GAME(QUARTERS_ADD_CABINET)
  return all;
}

}  // namespace quarters::app
