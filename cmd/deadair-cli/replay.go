package main

import (
	"fmt"
	"strconv"

	"deadair/gamecore"
)

type replayCommand struct {
	Save string `arg:"" help:"A saved game."`
}

type standing struct {
	Title    string `json:"title"`
	Turns    int    `json:"turns"`
	Finished bool   `json:"finished"`
	Result   string `json:"result"`
	Digest   string `json:"digest"`
}

// Run has only to report: opening a save plays its history through, and checks
// that it leads to the saved board.
func (c *replayCommand) Run(out *console) error {
	in, err := open(c.Save)
	if err != nil {
		return err
	}
	if in.game == nil {
		return problem(c.Save, "this is an episode or a map, not a save")
	}
	board := in.game.Board()
	return out.report(standing{in.Episode.Title, board.Turn, board.Result.Over, verdict(in.game), in.game.Digest().String()})
}

func verdict(g *gamecore.Game) string {
	switch r := g.Board().Result; {
	case !r.Over:
		return "Not finished."
	case r.Draw:
		return "A draw. " + r.Reason
	default:
		return fmt.Sprintf("%s: %s. %s", g.Rules().Sides()[r.Winner].Name, r.Level, r.Reason)
	}
}

func (s standing) String() string {
	return columns{{"episode", s.Title}, {"turns", strconv.Itoa(s.Turns)}, {"result", s.Result}, {"digest", s.Digest}}.String()
}
