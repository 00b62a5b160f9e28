package tray

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/offer"
	"deadair/physics"
)

func TestTargetsThatShareANameAreToldApartByWhereTheyStand(t *testing.T) {
	board := &gamecore.Board{Models: []gamecore.Model{
		{Name: "Zombie", Base: physics.StandardBase(physics.Point{X: 1000, Y: 1000})},
		{Name: "Zombie", Base: physics.StandardBase(physics.Point{X: 1000, Y: 3000})},
		{Name: "Rager", Base: physics.StandardBase(physics.Point{X: 5000, Y: 3000})},
	}}
	ways := make([]offer.Way, len(board.Models))
	for i := range ways {
		ways[i].Target = gamecore.ModelID(i + 1)
	}
	for i, want := range []string{"Zombie, north", "Zombie, south", "Rager"} {
		if got := targetName(board, ways, ways[i].Target); got != want {
			t.Errorf("it is called %q, want %q", got, want)
		}
	}
}
