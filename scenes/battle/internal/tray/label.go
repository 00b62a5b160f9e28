package tray

import (
	"math"
	"slices"
	"strconv"

	"deadair/gamecore"
	"deadair/physics"
)

// AnswerLabel names one of a question's options, unlike any that has another target.
func AnswerLabel(board *gamecore.Board, q *gamecore.Question, o *gamecore.Option) string {
	label := placedLabel(board, q, o)
	place := 1
	for i := range q.Options {
		if other := &q.Options[i]; other.Target < o.Target && placedLabel(board, q, other) == label {
			place++
		}
	}
	if place > 1 {
		label += " (" + strconv.Itoa(place) + ")"
	}
	return label
}

// placedLabel adds the target where other options share the label, and where the
// targets share a name too, which side of the question's model that is on.
func placedLabel(board *gamecore.Board, q *gamecore.Question, o *gamecore.Option) string {
	rivals := slices.DeleteFunc(slices.Clone(q.Options), func(other gamecore.Option) bool {
		return other.Label != o.Label || other.Target == o.Target || other.Target == 0
	})
	if o.Target == 0 || len(rivals) == 0 {
		return o.Label
	}
	target := board.Model(o.Target)
	label := o.Label + ": " + target.Name
	i := slices.IndexFunc(rivals, func(other gamecore.Option) bool { return board.Model(other.Target).Name == target.Name })
	if i < 0 {
		return label
	}
	from := rivals[i].Target
	if q.Model != 0 {
		from = q.Model
	}
	return label + ", " + compassPoint(target.Base.At.Sub(board.Model(from).Base.At))
}

func compassPoint(way physics.Point) string {
	points := [...]string{"east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"}
	eighths := math.Round(math.Atan2(float64(way.Y), float64(way.X)) / (math.Pi / 4))
	return points[(int(eighths)+len(points))%len(points)]
}
