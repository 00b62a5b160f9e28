package tray

import (
	"testing"

	"deadair/gamecore"
	"deadair/physics"
)

func TestTargetsThatShareANameAreToldApartByWhereTheyStand(t *testing.T) {
	model := func(id gamecore.ModelID, name string, x, y physics.Length) gamecore.Model {
		return gamecore.Model{ID: id, Name: name, Base: physics.Base{At: physics.Point{X: x, Y: y}}}
	}
	board := &gamecore.Board{Models: []gamecore.Model{model(1, "Wick", 5, 5), model(2, "Zombie", 4, 5), model(3, "Zombie", 6, 4), model(4, "Dog", 5, 6)}}
	q := &gamecore.Question{Model: 1}
	for _, m := range board.Models[1:] {
		q.Options = append(q.Options, gamecore.Option{Answer: gamecore.Answer{Target: m.ID}, Label: "Strike"})
	}
	for i, want := range []string{"Strike: Zombie, west", "Strike: Zombie, north-east", "Strike: Dog"} {
		if got := AnswerLabel(board, q, &q.Options[i]); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
