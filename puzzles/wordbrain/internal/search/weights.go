package search

var fitted = Weights{Always: Features{256, 0, 0, 128, 128, 64}}
