// Package casting is 7ombieTV's cast builder: it hires both sides for an
// episode, judges their limits, lists a member's options and draws random casts.
package casting
