/// The steps that encrypt and decrypt by OpenPGP, on Bouncy Castle.
@NullMarked
package pimap.adapters.pgp;

import org.jspecify.annotations.NullMarked;
