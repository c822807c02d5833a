package dev.triage.sdk.provider;

import com.anthropic.backends.Backend;
import com.anthropic.bedrock.backends.BedrockBackend;
import dev.triage.domain.InvalidInput;
import java.util.Optional;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.AwsCredentials;
import software.amazon.awssdk.auth.credentials.AwsSessionCredentials;
import software.amazon.awssdk.auth.credentials.DefaultCredentialsProvider;
import software.amazon.awssdk.auth.credentials.WebIdentityTokenFileCredentialsProvider;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.regions.providers.AwsProfileRegionProvider;

/** Amazon Bedrock's runtime endpoint. */
final class BedrockLogin {
    private BedrockLogin() {}

    static Backend backend(Account account) {
        BedrockBackend.Builder backend = BedrockBackend.builder().region(region(account));
        Optional.ofNullable(account.baseUrl()).ifPresent(backend::baseUrl);
        Optional<String> apiKey = account.credential("AWS_BEARER_TOKEN_BEDROCK");
        Optional<AwsCredentials> accessKey = accessKey(account);
        if (apiKey.isPresent()) {
            backend.apiKey(apiKey.get());
        } else if (accessKey.isPresent()) {
            backend.awsCredentials(accessKey.get());
        } else if (account.cloudGatewayToken().isPresent()) {
            backend.apiKey(account.cloudGatewayToken().get());
        } else if (account.variable("AWS_WEB_IDENTITY_TOKEN_FILE").isPresent()) {
            // If the service account's role fails, the default chain would go on to the node's.
            backend.awsCredentialsProvider(WebIdentityTokenFileCredentialsProvider.create());
        } else {
            backend.awsCredentialsProvider(DefaultCredentialsProvider.builder().build());
        }
        return backend.build();
    }

    private static Optional<AwsCredentials> accessKey(Account account) {
        return account.credential("AWS_ACCESS_KEY_ID")
                .flatMap(id -> account.credential("AWS_SECRET_ACCESS_KEY")
                        .map(secret -> account.credential("AWS_SESSION_TOKEN")
                                .<AwsCredentials>map(token -> AwsSessionCredentials.create(id, secret, token))
                                .orElseGet(() -> AwsBasicCredentials.create(id, secret))));
    }

    private static Region region(Account account) {
        try {
            return account.hostLabel("AWS_REGION")
                    .or(() -> account.hostLabel("AWS_DEFAULT_REGION"))
                    .map(Region::of)
                    .orElseGet(() -> new AwsProfileRegionProvider().getRegion());
        } catch (SdkClientException e) {
            throw new InvalidInput("Bedrock needs a region. Set AWS_REGION, such as us-east-1.", e);
        }
    }
}
