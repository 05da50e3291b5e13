/* libnimsum: play, solve and explain Nim and the games like it.
 *
 * Four habits hold throughout:
 *  - A call that can fail returns a nim_status, and puts a sentence for the user in its last
 *    argument, a nim_error, which may be NULL. The library never prints and never exits.
 *  - A struct whose fields you can see starts as {0}, and is let go with its _free function.
 *    The rest are made by _new, _parse or _clone. Every _free accepts NULL.
 *  - No other pointer may be NULL, unless its comment says so.
 *  - An object serves one thread at a time. Rules never change, so threads may share them.
 */
#ifndef NIMSUM_NIMSUM_H
#define NIMSUM_NIMSUM_H

#include <nimsum/base.h>
#include <nimsum/explanation.h>
#include <nimsum/game.h>
#include <nimsum/player.h>
#include <nimsum/position.h>
#include <nimsum/quotient.h>
#include <nimsum/rules.h>
#include <nimsum/solver.h>
#include <nimsum/values.h>

#endif
