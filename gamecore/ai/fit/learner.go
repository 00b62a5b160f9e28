package main

import (
	"math"
	"math/rand/v2"

	"deadair/gamecore/ai/value"
)

// units is the size of the hidden layer.
const units = 24

// lesson is a position's scaled inputs, and what it should be judged as, from 0 to 1.
type lesson struct {
	scaled []int
	target float64
}

// learner is a [value.Net] in floating point, which learns by stochastic gradient descent.
type learner struct {
	centre, spread []float64
	hidden         [units][]float64
	output         [units + 1]float64
}

func newLearner(histories []history, random *rand.Rand) *learner {
	var l learner
	l.centre, l.spread = meanAndDeviation(histories)
	for i := range l.hidden {
		for range len(l.centre) + 1 {
			l.hidden[i] = append(l.hidden[i], random.NormFloat64()/math.Sqrt(float64(2*len(l.centre))))
		}
		l.output[i] = random.NormFloat64() / units
	}
	return &l
}

func meanAndDeviation(histories []history) (mean, deviation []float64) {
	var count float64
	for _, h := range histories {
		for _, t := range h.turns {
			inputs := t.inputs
			if mean == nil {
				mean = make([]float64, len(inputs))
				deviation = make([]float64, len(inputs))
			}
			count++
			for i, x := range inputs {
				mean[i] += float64(x)
				deviation[i] += float64(x) * float64(x)
			}
		}
	}
	for i := range mean {
		mean[i] /= count
		deviation[i] = math.Sqrt(max(deviation[i]/count-mean[i]*mean[i], 0))
	}
	return mean, deviation
}

// study goes through the lessons once, in any order.
func (l *learner) study(lessons []lesson, rate float64, random *rand.Rand) {
	const usualStep = 0.012
	x := make([]float64, len(l.centre)+1)
	x[len(l.centre)] = 1
	for _, i := range random.Perm(len(lessons)) {
		for j, scaled := range lessons[i].scaled {
			x[j] = float64(scaled) / value.One
		}
		l.learn(x, lessons[i].target, rate*usualStep)
	}
}

// learn takes one step against the error on some inputs, which end with a 1 for the bias.
// Every weight also decays, so that what the games say little about counts for little.
func (l *learner) learn(x []float64, target, step float64) {
	const decay = 1e-4
	var active [units + 1]float64
	active[units] = 1
	for i, row := range l.hidden {
		active[i] = max(dot(row, x), 0)
	}
	sum := dot(l.output[:], active[:])
	miss := (1+sum/(1+math.Abs(sum)))/2 - target
	slope := miss / (1 + math.Abs(sum))
	for i, a := range active {
		if i < units && a > 0 {
			back := slope * l.output[i]
			for j, weight := range l.hidden[i] {
				l.hidden[i][j] -= step * (back*x[j] + decay*weight)
			}
		}
		l.output[i] -= step * (slope*a + decay*l.output[i])
	}
}

func dot(a, b []float64) (sum float64) {
	for i, x := range a {
		sum += x * b[i]
	}
	return sum
}

// net rounds what has been learnt to whole numbers.
func (l *learner) net() value.Net {
	n := value.Net{Centre: fixedPoint(l.centre), Spread: fixedPoint(l.spread), Output: fixedPoint(l.output[:])}
	for _, row := range l.hidden {
		n.Hidden = append(n.Hidden, fixedPoint(row))
	}
	return n
}

func fixedPoint(numbers []float64) []int {
	whole := make([]int, len(numbers))
	for i, x := range numbers {
		whole[i] = int(math.Round(x * value.One))
	}
	return whole
}
