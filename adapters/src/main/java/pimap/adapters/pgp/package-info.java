/// The steps that encrypt and decrypt by OpenPGP, on Bouncy Castle.
///
/// The step types name none of its classes: every project loads them, and its signed jars are slow
/// to open.
@NullMarked
package pimap.adapters.pgp;

import org.jspecify.annotations.NullMarked;
