<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- The sources are English. With this empty catalogue, a user who prefers English to German gets English. -->
<TS version="2.1" language="en">
</TS>
