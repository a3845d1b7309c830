package struct StateValue: Sendable, Equatable {
    package var name: String
    package var value: String
    package var isInitial: Bool
}
