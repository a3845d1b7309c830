/// One write to a named piece of state.
package struct StateChange: Sendable, Equatable {
    package var name: String
    package var from: String
    package var to: String
}
