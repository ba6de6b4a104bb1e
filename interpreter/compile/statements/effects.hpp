// Applying effects, and ending them when their time is up or their `until` holds.
#pragma once

#include "compile/core/body.hpp"

namespace muster {

/// Gives each effect the function that applies it.
void declare_effects(Compilation& compilation, EffectCallables& effects);
/// The function that ends the effects whose `until` holds; absent if no effect has one.
FunctionId declare_until_checks(Compilation& compilation);
/// The statements that end every effect whose time is up.
Expr expire_effects(Body& body);

}  // namespace muster
