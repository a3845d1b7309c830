extension Interpreter {
    /// An error that source can catch.
    func libraryError(_ message: String) -> ThrownError {
        ThrownError(
            value: Value(PropertyBag("NSError", ["localizedDescription": .string(message)])), position: position)
    }
}
