extension Lesson {
    static let scrolling: Lesson = Lesson(
        name: "scrolling",
        text: #"""
            # A ScrollView proposes nil
            #
            # Along its axis there is no length to offer, so it offers nil: "take your
            # ideal size". Across, it passes on what it was offered.
            swift
            VStack(spacing: 0) {
                Text("Top").frame(height: 66)
                Color.teal.id("teal")
                Text("Bottom").frame(height: 66)
            }
            end
            ask "The teal is 646 tall. How tall is it inside a ScrollView?"
            # A colour has no ideal size to speak of, and answers nil with 10.
            answer 10
            swift
            ScrollView {
                VStack(spacing: 0) {
                    Text("Top").frame(height: 66)
                    Color.teal.id("teal")
                    Text("Bottom").frame(height: 66)
                }
            }
            end
            expect height teal 10
            ask "Add `.frame(maxHeight: .infinity)`. How tall is it now?"
            # A frame grows only to an offer, and there is none. Nor does a Spacer push.
            answer 10
            tweak teal .frame(maxHeight: .infinity)
            expect height teal 10
            # `why` writes nil as “any”.
            why teal

            exercise
            # The photo has collapsed to a stripe. Make it as wide as the window and half
            # as tall as it is wide, in any window. The page has to go on scrolling.
            swift
            struct ContentView: View {
                var body: some View {
                    ScrollView {
                        VStack {
                            Color.teal
                            Text("The harbour at dawn")
                        }
                    }
                }
            }
            end
            check "The photo is twice as wide as it is tall"
            across width 402 320 700
            match sizes
            check "In a low window, it scrolls"
            height 240
            scroll 100
            match sizes
            hint "`why Color` shows that it is offered a width, and no height."
            hint "`.aspectRatio` can work the height out from the width."
            solution
            # With nil for the height, `aspectRatio` goes by the width alone.
            swift
            struct ContentView: View {
                var body: some View {
                    ScrollView {
                        VStack {
                            Color.teal.aspectRatio(2, contentMode: .fit)
                            Text("The harbour at dawn")
                        }
                    }
                }
            }
            end

            pass "It fills"
            replace .fit .fill
            pass "It measures outside the scroll view"
            swift
            GeometryReader { room in
                ScrollView { VStack { Color.teal.frame(height: room.size.width / 2); Text("The harbour at dawn") } }
            }
            end
            fail "The height is written down"
            replace ".aspectRatio(2, contentMode: .fit)" ".frame(height: 201)"
            fail "It no longer scrolls"
            replace ScrollView Group

            """#)
}
