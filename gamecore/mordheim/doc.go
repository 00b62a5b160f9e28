// Package mordheim referees Until Daybreak, after a zombie scenario for Mordheim:
// a small party in a forest at night must last until dawn, or cross the table.
//
// Each rule is in the file of its name, beside its tests. The profiles, the gear
// and the words of the rule reference are in assets/mordheim.
package mordheim
