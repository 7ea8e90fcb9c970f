"""What dictionary sources share: their declaration, and the step from entries to typed claims."""
