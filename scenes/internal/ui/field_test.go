package ui

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestAFieldEditsAnyTextAndKeepsItsKeys(t *testing.T) {
	f, text, commands := NewFrame(), "", 0
	hold := func(in Input, ticks int) {
		in.Window = MinWindow()
		for i := range ticks + 1 {
			if i == ticks {
				in = Input{Window: in.Window}
			}
			f.Tick(in, 100*time.Millisecond, func() {
				if f.Pressed(Left) {
					commands++
				}
				f.Field(Rect{W: 200, H: 30}, &text, Field{Name: "name", MaxLength: 6})
			})
		}
	}
	key := func(k ebiten.Key) Input { return Input{Keys: []ebiten.Key{k}} }
	for i, step := range []struct {
		in    Input
		ticks int
		want  string
	}{
		{Input{Typed: "deaf"}, 1, ""},
		{Input{Primary: true}, 1, ""},
		{Input{Typed: "Zoë\n屍"}, 1, "Zoë屍"},
		{key(ebiten.KeyArrowLeft), 1, "Zoë屍"},
		{key(ebiten.KeyBackspace), 1, "Zo屍"},
		{Input{Typed: "mbies"}, 1, "Zombi屍"},
		{key(ebiten.KeyBackspace), 12, "屍"},
		{key(ebiten.KeyEnter), 1, "屍"},
		{Input{Typed: "a", Keys: []ebiten.Key{ebiten.KeyA}}, 1, "屍"},
	} {
		hold(step.in, step.ticks)
		if text != step.want {
			t.Fatalf("after step %d the text is %q, want %q", i, text, step.want)
		}
	}
	if commands != 1 {
		t.Errorf("%d keys were taken as commands, want only the one after Enter", commands)
	}
}
