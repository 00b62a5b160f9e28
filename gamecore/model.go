package gamecore

import (
	"deadair/maps"
	"deadair/physics"
)

// ModelID numbers a board's models from 1. Zero is no model.
type ModelID int16

// Model is one figure on its base.
type Model struct {
	ID      ModelID        `json:"id"`
	Side    Side           `json:"side"`
	Name    string         `json:"name"`
	Profile maps.ProfileID `json:"profile"`
	// Figure, Colours and Holding choose the picture: whom it shows, how dressed, and with what.
	Figure  maps.Style    `json:"figure"`
	Colours maps.Colours  `json:"colours,omitzero"`
	Holding maps.WeaponID `json:"holding,omitempty"`
	Base    physics.Base  `json:"base"`
	// Facing is a direction; its length means nothing.
	Facing  physics.Point `json:"facing"`
	Hits    int           `json:"hits"`
	MaxHits int           `json:"max_hits"`
	Posture Posture       `json:"posture"`
	Tokens  Tokens        `json:"tokens,omitempty"`
	// Living marks one of the living on a side that is undead, and Risen the reverse.
	Living bool `json:"living,omitempty"`
	Risen  bool `json:"risen,omitempty"`
	// Was is the model that this one rose from.
	Was ModelID `json:"was,omitempty"`
}

// InPlay reports whether the model is on the table and not a body.
func (m *Model) InPlay() bool { return m.Posture == Standing || m.Posture == Prone }

// Talks reports whether the model can be given a line. A dog cannot.
func (m *Model) Talks() bool { return m.Figure != "mutt" }

// TakesRoom reports whether no other base can stand where the model does.
func (m *Model) TakesRoom() bool { return m.InPlay() || m.Posture == Bystander }

// OnTable reports whether the model is in play, a body or a bystander.
func (m *Model) OnTable() bool { return m.InGame() || m.Posture == Bystander }

// InGame reports whether the model is in play or a body, so that rules can touch it.
func (m *Model) InGame() bool { return m.InPlay() || m.Posture == Body }

// Posture is where a model is and which way up. Saves hold the numbers.
type Posture uint8

// The postures.
const (
	Waiting   Posture = iota // not yet on the table
	Standing                 // upright
	Prone                    // lying down, but in play
	Body                     // out of play where it fell; it may yet get up
	Removed                  // gone for good
	Escaped                  // off the table by an exit
	Bystander                // on the table, but out of play until it joins
)

// Tokens is the set of markers beside a model. Saves hold the bits.
type Tokens uint16

// The markers.
const (
	Ready        Tokens = 1 << iota // holds an activation token
	Spent                           // has acted this turn
	Stunned                         // cannot act
	Jammed                          // a weapon needs attention
	Aimed                           // its next shot is aimed
	Heroic                          // has a heroic bonus
	Confused                        // only wanders
	Uncontrolled                    // is activated by the other side
	Horrified                       // is hampered by what it has seen
	Fleeing                         // runs for the edge
	Feeding                         // is busy with a body
)

// Has reports whether t holds any of the given tokens.
func (t Tokens) Has(of Tokens) bool { return t&of != 0 }
