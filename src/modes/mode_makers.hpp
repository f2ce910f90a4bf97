#pragma once

#include "chimp/modes/mode.hpp"

namespace chimp::modes {

Mode campaign_mode();
Mode pack_mode();
Mode file_mode();
Mode code_mode();
Mode daily_mode();
Mode endless_mode();
Mode ladder_mode();
Mode sort_daily_mode();
Mode free_sort_mode();

} // namespace chimp::modes
