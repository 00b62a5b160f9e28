package sbg

import (
	"fmt"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/tabletop"
	"deadair/physics"
)

// noiseClass is a class of noise. Saves hold the numbers.
type noiseClass uint8

const (
	quiet noiseClass = iota
	noisy
	loud
	deafening
)

// noiseClasses gives the distance of each, in D10s and inches.
var noiseClasses = [...]struct {
	name       string
	dice, more int
}{quiet: {"Quiet", 1, 0}, noisy: {"Noisy", 2, 0}, loud: {"Loud", 3, 3}, deafening: {"Deafening", 3, 6}}

// volley is the number of muskets that are deafening together.
const volley = 3

type noise struct {
	Class noiseClass       `json:"din"`
	By    gamecore.ModelID `json:"by"`
}

// echo is how far a class of noise carried, and from where. Its list never changes.
type echo struct {
	Range physics.Length  `json:"range"`
	From  []physics.Point `json:"from"`
}

func (u unit) sound(d noiseClass) {
	if n := (noise{d, u.ID}); u.Side == living && !slices.Contains(u.g.Noises, n) && (d != quiet || !u.g.countsNoises()) {
		u.g.Noises = append(u.g.Noises, n)
	}
}

// makers lists the living by the class of noise that they have made this turn.
func (g *game) makers() (by [len(noiseClasses)][]physics.Base) {
	for _, n := range g.Noises {
		by[n.Class] = append(by[n.Class], g.Board.Model(n.By).Base)
	}
	if len(by[loud]) >= volley {
		by[loud], by[deafening] = nil, append(by[deafening], by[loud]...)
	}
	return by
}

// resound rolls for each class of the turn's noise, and wakes the pits that it reaches.
func (g *game) resound() {
	makers := g.makers()
	g.Noises, g.Echoes = nil, nil
	defer g.listen()
	for d, bases := range slices.Backward(makers[:]) {
		if len(bases) == 0 {
			continue
		}
		e := echo{Range: g.carries(noiseClass(d))}
		for _, b := range bases {
			e.From = append(e.From, b.At)
		}
		g.Echoes = append(g.Echoes, e)
		if g.countsNoises() {
			continue
		}
		g.Emit(gamecore.Event{Kind: gamecore.Sounded, Path: e.From, Radius: e.Range})
		for _, b := range bases {
			g.search(b, e.Range)
		}
		for i, p := range g.Pits {
			if slices.ContainsFunc(bases, func(b physics.Base) bool { return physics.Within(b, pitAt(p.At), e.Range) }) {
				g.wake(i, "The noise wakes a plague pit!")
			}
		}
	}
}

// carries rolls for a noise's distance. Where none is rolled, zombies hear it as far as it carries on average.
func (g *game) carries(d noiseClass) physics.Length {
	class := noiseClasses[d]
	if g.countsNoises() {
		return move.Inches(class.dice*11/2 + class.more)
	}
	roll := gamecore.Roll{Term: gamecore.Term{Rule: "noise", Text: "Noise (" + strings.ToLower(class.name) + ")"}, Die: gamecore.D10}
	if class.more > 0 {
		roll.Modifiers = []gamecore.Modifier{tabletop.Modifier("noise", "gunfire", class.more)}
	}
	return move.Inches(g.Dice(living).Total(roll, class.dice, func(n int) string { return fmt.Sprintf(`carries %d"`, n) }))
}

// listen has each zombie that the turn's noise reached remember the nearest source of the loudest.
func (g *game) listen() {
	for _, z := range g.zombies() {
		for _, e := range g.Echoes {
			at := slices.MinFunc(e.From, func(a, b physics.Point) int { return int(z.Base.At.Dist(a) - z.Base.At.Dist(b)) })
			if physics.Within(z.Base, physics.StandardBase(at), e.Range) {
				z.Heard = &at
				break
			}
		}
	}
}
