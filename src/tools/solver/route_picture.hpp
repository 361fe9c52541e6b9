// The whole level with what a search made of it: the area reached, the route, and where it stuck.
#pragma once

#include "tools/solver/search_result.hpp"

void save_route_picture(const std::shared_ptr<const Stage>& stage, const SearchResult& result,
                        const Path& assets, const Path& file);
