// Package innswich referees Escape from Innswich, after a scenario for Age of
// Sigmar: four deserters race to find a road out of a village of the dead.
//
// Each player is a side. The soldiers' sides take one turn between them and the
// zombies' another, and a side with no soldier left goes over to the zombies.
//
// Each rule is in the file of its name, beside its tests. The profiles and the
// words of the rule reference are in assets/innswich.
package innswich
