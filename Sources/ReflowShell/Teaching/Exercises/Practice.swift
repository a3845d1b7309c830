/// An exercise that the learner is working on.
struct Practice {
    let exercise: Exercise
    let lessonName: String
    /// The learner's copy of the Swift.
    let path: String
    var hintsGiven: Int = 0
}
