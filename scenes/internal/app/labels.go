package app

import (
	"fmt"
	"image/color"
	"math/rand/v2"

	"deadair/gamecore"
	"deadair/render/paint"
	"deadair/render/sound"
	"deadair/scenes/internal/ui"
)

// Mode says how many people are playing.
type Mode string

// The modes.
const (
	Solo    Mode = "solo"
	Hotseat Mode = "hotseat"
	Watch   Mode = "watch"
)

// ModeOf returns the mode of a game with the given seats.
func ModeOf(seats []gamecore.Seat) Mode {
	people := 0
	for _, seat := range seats {
		if seat.Level == gamecore.Human {
			people++
		}
	}
	return [...]Mode{Watch, Solo, Hotseat}[min(people, 2)]
}

// Summary describes a game in a few words.
func Summary(g *gamecore.Game) string {
	progress := fmt.Sprintf("turn %d", g.Board().Turn)
	switch {
	case g.Board().Result.Over:
		progress = "finished"
	case g.Board().Turn == 0:
		progress = "setting up"
	}
	kind := string(ModeOf(g.Setup().Seats))
	if season := g.Setup().Season; season != nil {
		kind = fmt.Sprintf("episode %d of a season", season.Number)
	}
	return fmt.Sprintf("%s · %s · %s", g.Setup().Episode.Title, kind, progress)
}

// SideColour returns the colour of a side's name.
func SideColour(side gamecore.SideInfo) color.RGBA {
	return paint.SideColour(side)
}

// Ambience returns the background sound for a board.
func Ambience(b *gamecore.Board) sound.Loop {
	if b.Night {
		return sound.Night
	}
	return sound.Day
}

// LevelButton returns the button for a kind of player.
func LevelButton(level gamecore.Level) ui.Button {
	switch level {
	case gamecore.Human:
		return ui.Button{Label: "A person", Detail: "at this screen"}
	case gamecore.Book:
		return ui.Button{Label: "By the book", Detail: "the solo rules", Help: "The printed solo rules move the dead, and choose their own horde."}
	case gamecore.Scripted:
		return ui.Button{Label: "Normal", Detail: "plays to win", Help: "It goes for its objectives, and weighs each order's gain against its risk."}
	case gamecore.Planner:
		return ui.Button{Label: "Hard", Detail: "thinks ahead", Help: "It tries its plans a few turns ahead. It sees neither your cards nor the dice to come."}
	case gamecore.Random:
		return ui.Button{Label: "Easy", Detail: "has no plan", Help: "It picks at random among the moves that the rules allow."}
	default:
		return ui.Button{Label: string(level)}
	}
}

// RandomSeed returns a seed short enough to tell a friend.
func RandomSeed() gamecore.Seed { return gamecore.Seed(1 + rand.N(999_999)) }
