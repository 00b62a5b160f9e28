// Package pulp referees Scavenge, a zombie scenario for Pulp Alley: up to four
// leagues search five plot points while the rules move the dead.
//
// Each rule is in the file of its name, beside its tests. The profiles and the
// words of the rule reference are in assets/pulp.
package pulp
