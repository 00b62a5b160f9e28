package physics

// Point is a spot on the table, or the step from one spot to another.
type Point struct {
	X Length `json:"x"`
	Y Length `json:"y"`
}

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the step from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Polygon is a simple outline, convex or not, in either winding.
type Polygon []Point
