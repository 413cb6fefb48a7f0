"""What a class and a party share."""
