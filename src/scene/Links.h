#pragma once

#include "game/Links.h"
