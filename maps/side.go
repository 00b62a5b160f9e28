package maps

import (
	"slices"

	"deadair/physics"
)

// Side says who plays for one side and where they start. Sides deploy in the
// order they are listed.
type Side struct {
	ID SideID
	// Goal tells the player what to do, in one sentence.
	Goal string
	// Budget limits the cast. Share instead makes the limit a percentage of
	// the other side's total. With neither, the players agree on one.
	Budget Ratings
	Share  int
	// MinModels and MaxModels limit the cast's size, unless they are zero.
	MinModels, MaxModels int
	Deploy               Deployment
	// Posts are free models that each keep a zone.
	Posts []Post
	// Models is the ready cast.
	Models []Member
	// Fill is the profile that the rest of the budget is spent on.
	Fill ProfileID
}

// Deployment says where a side's models start.
type Deployment struct {
	Zones []ID
	// Evenly shares the models among the zones as equally as can be.
	Evenly bool
	// Choose has the side pick one of the zones, and all start in it.
	Choose bool
	// NearPosts, unless it is zero, lets each post start anywhere in its zone, and
	// shares the models among the posts, within this distance of them.
	NearPosts physics.Length
	// Apart is the least gap between two models, and Together the greatest.
	Apart, Together physics.Length
}

// Post is a model that the episode gives a side for nothing, and that starts on At.
type Post struct {
	// Member is the model. Its Count means nothing.
	Member
	At    physics.Point
	Level physics.Storeys
	// Waits keeps it from acting or being attacked until a trigger has it join.
	Waits bool
	// Zone is the spawn zone that it keeps. With one, the cast may not buy more of its profile.
	Zone ID
	// Unless is a zone. If an enemy has set up in it, the post is left out and its Zone is shut.
	Unless ID
}

// PostsInPlay is how many of a side's posts a game usually has: all but one if any can be left out.
func (s *Side) PostsInPlay() int {
	if slices.ContainsFunc(s.Posts, func(p Post) bool { return p.Unless != "" }) {
		return len(s.Posts) - 1
	}
	return len(s.Posts)
}

// IDs lists those of the side's models and posts.
func (s *Side) IDs() (ids []ID) {
	for i := range s.Models {
		ids = append(ids, s.Models[i].ID)
	}
	for i := range s.Posts {
		ids = append(ids, s.Posts[i].ID)
	}
	return slices.DeleteFunc(ids, func(id ID) bool { return id == "" })
}
