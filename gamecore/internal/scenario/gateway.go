package scenario

import (
	"deadair/gamecore"
	"deadair/physics"
)

const gatepost = "gatepost"

// OpenGateway finds the exit that lies across the table: where a line from Home
// through the table's centre meets the far edge. Its posts are marked with items.
func (s *Scenario) OpenGateway() {
	for _, exit := range s.game.Episode.Exits {
		if exit.Across == 0 {
			continue
		}
		centre := s.game.Centre()
		way := centre.Sub(s.Home)
		if way == (physics.Point{}) {
			way.Y = -1
		}
		// Scale the way until it first spans half of the table.
		dx, dy := int64(max(way.X, -way.X)), int64(max(way.Y, -way.Y))
		over, under := int64(centre.Y), dy
		along := physics.Point{X: exit.Across / 2}
		if dx*int64(centre.Y) > dy*int64(centre.X) {
			over, under = int64(centre.X), dx
			along = physics.Point{Y: exit.Across / 2}
		}
		s.Gateway = centre.Add(physics.Point{X: physics.Length(int64(way.X) * over / under), Y: physics.Length(int64(way.Y) * over / under)})
		for _, at := range []physics.Point{s.Gateway.Sub(along), s.Gateway.Add(along)} {
			s.AddItem(gamecore.Item{Name: "Gatepost", Style: gatepost, At: s.game.Layout.Table.Inside(physics.Base{At: at, Radius: gamecore.ItemRadius})})
		}
	}
}

// inGateway reports whether a base touches the table's edge within a gateway of the given width.
func (s *Scenario) inGateway(b physics.Base, width physics.Length) bool {
	table := s.game.Layout.Table
	edge := table.NearestEdge(s.Gateway)
	off := b.At.Sub(s.Gateway)
	if edge == physics.East || edge == physics.West {
		off.X = off.Y
	}
	return s.Gateway != physics.Point{} && table.Strip(edge, 0).Gap(b) <= physics.Contact && max(off.X, -off.X) <= width/2
}
